"""The grader's side of a sandbox: starting it, calling into it, and checking what comes back."""
