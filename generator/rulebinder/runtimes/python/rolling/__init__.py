"""A calculator's rolls: taking what a caller gives for them, and counting their odds."""
