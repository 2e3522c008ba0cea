"""The static site: `build` writes it, and `engine` answers its requests inside the browser, on Pyodide."""
