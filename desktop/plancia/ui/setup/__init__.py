"""Holds what the games' setup screens share: their base class, dialogs and controls."""
