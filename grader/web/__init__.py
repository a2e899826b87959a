"""The course as a website. What `grade submit` and `grade token` import from here needs no extra."""
