"""The figures. Only ``rendered_figure`` and ``spec`` avoid matplotlib, which is slow to import."""
