"""Render tables as terminal text, Markdown, LaTeX and HTML, escaping user text in each."""
