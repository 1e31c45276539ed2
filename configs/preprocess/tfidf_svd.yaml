_target_: tfidf_svd
title: Tf-idf, truncated SVD, then unit-length rows
n_components: 100
