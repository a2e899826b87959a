"""Set-ups that grade in GitHub Actions, GitLab CI and Gradescope."""
