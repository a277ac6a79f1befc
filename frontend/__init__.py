"""Templates, styles and the browser client. No build step."""
