from ssl_bench.utils.module_origin import is_library_path


def test_library_is_identified_by_its_installation_and_not_by_its_directory(tmp_path):
    for name in ("installed/__init__.py", "compiled/fast.so", "mine/__init__.py"):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).touch()
    (tmp_path / "installed-1.0.dist-info").mkdir()
    (tmp_path / "installed-1.0.dist-info/RECORD").write_text("installed/__init__.py,,\n")
    flags = [is_library_path(tmp_path / name) for name in ("installed", "compiled", "mine")]
    assert flags == [True, True, False]
