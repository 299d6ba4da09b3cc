"""A preview on loopback that follows the config as it is edited."""
