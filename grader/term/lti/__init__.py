"""The rules for a site that is opened from an LMS: who gets in, and which grades go back."""
