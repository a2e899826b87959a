"""Values of libraries as plain fields: one module for each library."""
