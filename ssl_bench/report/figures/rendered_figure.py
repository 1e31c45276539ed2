"""A figure as PNG and PDF bytes, which every output format can embed."""

from dataclasses import dataclass


@dataclass(frozen=True)
class RenderedFigure:
    stem: str  # of both file names
    title: str
    caption: str
    png: bytes
    pdf: bytes
    width_inches: float

    @property
    def files(self) -> dict[str, bytes]:
        return {f"{self.stem}.png": self.png, f"{self.stem}.pdf": self.pdf}
