"""Shows a walk through a target chart, and edits the charts."""
