"""The compiled core, with one typed function for each entry point of `core/lexiguess.h`."""
