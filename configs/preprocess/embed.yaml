_target_: embed
title: Pretrained embeddings of text or images
model: auto # a Hugging Face name or a directory; auto is all-MiniLM-L6-v2 for text, dinov2-small for images
