"""The log: entries that members write, and transmissions."""
