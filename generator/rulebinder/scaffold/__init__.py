"""Starts a project, and sets an editor up for one."""
