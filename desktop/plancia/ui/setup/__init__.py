"""What the games' setup screens share."""
