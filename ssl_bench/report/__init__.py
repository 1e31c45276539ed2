"""Tables, figures and documents built from run records."""
