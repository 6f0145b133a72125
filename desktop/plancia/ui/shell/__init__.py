"""What surrounds every screen: menus, help, zoom, and the hooks for crashes and opened files."""
