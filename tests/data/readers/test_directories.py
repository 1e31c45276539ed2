import numpy as np
import pytest
from PIL import Image

from ssl_bench.data.readers.load import load_file
from ssl_bench.data.readers.sources import get_dataset_name, list_data_sources
from ssl_bench.utils.validation import InputError

PIXELS = np.arange(64, dtype=np.uint8).reshape(8, 8) * 4


def save_image(path, image=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    (image or Image.fromarray(PIXELS)).save(path)


def test_subdirectories_are_classes_and_grayscale_formats_give_equal_pixels(tmp_path):
    gray = Image.fromarray(PIXELS)
    exif = Image.Exif()
    exif[0x0112] = 6  # as a phone held upright records it
    save_image(tmp_path / "s1/a.pgm")
    save_image(tmp_path / "s1/deeper/b.PNG", gray.convert("RGBA"))
    save_image(tmp_path / "s2/c.png", Image.fromarray(PIXELS.astype(np.uint16) * 257))
    gray.rotate(90).save(tmp_path / "s2/d.png", exif=exif)
    save_image(tmp_path / "unlabeled/e.bmp")
    save_image(tmp_path / "z.tif")
    for non_image in ("s1/._a.pgm", "s1/Thumbs.db", "README.txt"):
        (tmp_path / non_image).write_text("no image")
    data = load_file(tmp_path)
    assert (data.classes, data.y.tolist()) == (("s1", "s2"), [0, 0, 1, 1, -1, -1])
    np.testing.assert_allclose(data.image.reshape_to_images(data.X), [PIXELS / 255] * 6, atol=1e-6)
    assert list_data_sources(tmp_path) == [tmp_path]


def test_color_images_are_resized_and_test_directory_is_the_official_split(tmp_path):
    for part, size in [("train", (90, 50)), ("test", (40, 200))]:
        for color in ("red", "blue"):
            save_image(tmp_path / part / color / "a.png", Image.new("RGB", size, color))
    data = load_file(tmp_path)
    assert data.image.reshape_to_images(data.X).shape == (4, 32, 32, 3)
    assert data.X[:2, :3].tolist() == [[0, 0, 1], [1, 0, 0]]
    assert (data.y.tolist(), data.official[0].test.tolist()) == ([0, 1, 0, 1], [0, 1])


def test_corrupt_image_is_named(tmp_path):
    save_image(tmp_path / "a/1.png")
    save_image(tmp_path / "b/1.png")
    (tmp_path / "b/2.jpg").write_text("broken")
    with pytest.raises(InputError, match=r"2\.jpg cannot be read as an image"):
        load_file(tmp_path)


def test_directory_of_files_lists_each_data_file(tmp_path):
    with pytest.raises(InputError, match="holds no data files"):
        list_data_sources(tmp_path)
    names = "iris.v2.csv.gz iris.v1.CSV a1a README notes.md ~$b.xlsx .hidden.csv"
    for name in names.split():
        (tmp_path / name).touch()
    save_image(tmp_path / "figures/plot.png")
    assert [*map(get_dataset_name, list_data_sources(tmp_path))] == ["a1a", "iris.v1", "iris.v2"]


def test_jfif_and_webp_images_are_read(tmp_path):
    for name in ("a/1.png", "a/2.jfif", "b/1.JPEG", "b/2.webp"):
        save_image(tmp_path / name)
    assert load_file(tmp_path).y.tolist() == [0, 0, 1, 1]
