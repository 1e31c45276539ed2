"""Load pretrained models. This is the only module that needs the ``embed`` extra."""

import re
from collections.abc import Callable, Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from ssl_bench.utils.arrays import Array
from ssl_bench.utils.validation import (
    InputError,
    format_install_command,
    wrap_errors,
    wrap_read_errors,
)

# Returns vectors of shape (batch_size, n_dimensions), and a mask of the truncated inputs.
type BatchEncoder = Callable[[list[Any]], tuple[Array, Array]]

_MODEL_HINT = "Give a Hugging Face model name or a directory. The first use needs the network."
# The prompts that model cards require for classification, for models whose configuration has none.
# Each pattern matches a model's name, or a sentence of its card.
_REQUIRED_PROMPTS = {
    r"\be5-[\w-]*instruct\b": "Instruct: Classify the given text\nQuery: ",
    r"\be5-(?:small|base|large)\b|should start with \"query: \"": "query: ",
    r"\bnomic-embed-text\b": "classification: ",
}


def check_installed() -> None:
    if not all(map(find_spec, ("torch", "transformers", "sentence_transformers"))):
        raise InputError(
            "Pretrained models need the embed extra. Install it with: "
            + format_install_command("embed")
        )


def get_model_version(model: str) -> str:
    """Return a string that changes when the model's files do."""
    if (directory := Path(model).expanduser()).is_dir():
        files = sorted(path for path in directory.resolve().rglob("*") if path.is_file())
        return str([(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in files])
    from huggingface_hub import try_to_load_from_cache

    with wrap_errors(f"Cannot load the model '{model}'", _MODEL_HINT):
        # The path of a downloaded file contains its commit hash.
        return f"{model} {try_to_load_from_cache(model, 'config.json')}"


def load_text_encoder(model: str) -> BatchEncoder:
    from sentence_transformers import SentenceTransformer

    failure = f"Cannot use '{model}' as a text model"
    with wrap_errors(failure, _MODEL_HINT):
        network = SentenceTransformer(_resolve_model_path(model))

    prompt = find_prompt(model, network.prompts, network.default_prompt_name)

    def encode_texts(texts: list[str]) -> tuple[Array, Array]:
        with wrap_errors(failure):
            vectors = network.encode(
                texts, prompt=prompt, batch_size=len(texts), show_progress_bar=False
            )
            limit, is_truncated = network.max_seq_length, np.zeros(len(texts), bool)
            if limit and np.isfinite(limit):  # Static embeddings have no limit.
                prompted = [prompt + text for text in texts]
                tokens = network.tokenizer(prompted, truncation=True, max_length=limit + 1)
                is_truncated = np.array([len(ids) > limit for ids in tokens["input_ids"]])
            return np.asarray(vectors), is_truncated

    return encode_texts


def find_prompt(model: str, prompts: Mapping[str, str | None], default_name: str | None) -> str:
    """Return the prefix that ``model`` needs for classification, given its configured prompts."""
    for name in ("classification", "Classification", default_name or ""):
        if prompt := prompts.get(name):
            return prompt
    descriptions = [Path(model).name]
    if (card := Path(model).expanduser() / "README.md").is_file():  # a renamed local copy
        text = card.read_text("utf-8", "replace")
        descriptions += re.findall(r'(?m)^# .*|should start with "query: "', text)
    matches = (
        prompt
        for description in descriptions
        for pattern, prompt in _REQUIRED_PROMPTS.items()
        if re.search(pattern, description, re.IGNORECASE)
    )
    return next(matches, "")


def load_image_encoder(model: str) -> BatchEncoder:
    import torch
    from transformers import AutoImageProcessor, AutoModel

    failure, model_path = f"Cannot use '{model}' as an image model", _resolve_model_path(model)
    with wrap_errors(failure, _MODEL_HINT):
        processor = AutoImageProcessor.from_pretrained(model_path)
        network, loading_info = AutoModel.from_pretrained(model_path, output_loading_info=True)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    network = getattr(network, "vision_model", network).to(device)  # CLIP also has a text model.
    # A classifier's checkpoint has no pooler weights, so its pooler is randomly initialized.
    has_pooler = not any("pooler" in name for name in loading_info["missing_keys"])

    def encode_images(sources: list[Path | Array]) -> tuple[Array, Array]:
        images = [_load_rgb_image(source) for source in sources]
        with wrap_errors(failure), torch.inference_mode():
            pixels = processor(images, return_tensors="pt")["pixel_values"]
            output = network(pixel_values=pixels.to(device, network.dtype))
            pooled = output.get("pooler_output") if has_pooler else None
            vectors = output.last_hidden_state[:, 0] if pooled is None else pooled
            return np.asarray(vectors.flatten(1).float().cpu()), np.zeros(len(images), bool)

    return encode_images


def rescale_to_uint8(pixels: Array) -> Array:
    """Map the range of ``pixels`` to 0..255, unless they are already uint8."""
    if pixels.dtype == np.uint8:
        return pixels
    low, high = float(pixels.min()), float(pixels.max())
    return np.rint((pixels - low) * (255 / (high - low or 1))).astype(np.uint8)


def _load_rgb_image(source: Path | Array) -> Any:
    from PIL import Image, ImageOps

    if not isinstance(source, Path):
        return Image.fromarray(source).convert("RGB")
    with wrap_read_errors(source, "an image"), Image.open(source) as file:
        image = ImageOps.exif_transpose(file)
        if image.mode[0] in "IF":  # Pillow's conversion would saturate 16-bit values.
            return _load_rgb_image(rescale_to_uint8(np.asarray(image)))
        background = Image.new("RGBA", image.size, "white")
        return Image.alpha_composite(background, image.convert("RGBA")).convert("RGB")


def _resolve_model_path(model: str) -> str:
    directory = Path(model).expanduser()
    return str(directory) if directory.is_dir() else model
