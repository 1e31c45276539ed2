title: What `ssl-bench run` does by itself, on the built-in digits
