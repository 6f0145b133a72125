"""The drawings and the setup screen of Europa Universalis."""
