_target_: tfidf
title: Unit-length tf-idf of word counts
