"""The typed model: all that emitters know of a project. Every value in it is frozen and has been checked."""
