"""Makes the shapes of Europa's map. The app needs only its output."""
