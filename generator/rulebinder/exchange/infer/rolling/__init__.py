"""Works out how a table is rolled on: its die, its ranges and the rolls in its results."""
