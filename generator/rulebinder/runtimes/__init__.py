"""The source that is copied, as it is, into the generated packages. It may depend on nothing."""
