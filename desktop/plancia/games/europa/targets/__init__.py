"""The Military and Diplomatic target charts."""
