"""Compares two versions of the rules, and keeps the record of the names that programs rely on."""
