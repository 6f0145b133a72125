"""The flowcharts, one module each. A step's id is its chart and its number, such as "main 3"."""
