"""HERO 6th edition, as its quick start with Characteristic Sets builds a character."""
