"""Colours, always as `#rrggbb`."""

Color = str

BLACK = "#000000"
WHITE = "#ffffff"


def rgb(color: Color) -> tuple[float, float, float]:
    """Red, green and blue, each from 0 to 1."""
    red, green, blue = bytes.fromhex(color.removeprefix("#"))
    return red / 255, green / 255, blue / 255


def from_rgb(*channels: float) -> Color:
    return "#" + bytes(round(255 * min(1.0, max(0.0, value))) for value in channels).hex()


def mix(color: Color, other: Color, share: float) -> Color:
    """`color` with `share` of `other` stirred in: 0 is `color`, 1 is `other`."""
    return from_rgb(*(a + (b - a) * share for a, b in zip(rgb(color), rgb(other), strict=True)))


def luminance(color: Color) -> float:
    """Relative luminance as WCAG defines it: 0 for black, 1 for white."""
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in rgb(color)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(color: Color, other: Color) -> float:
    """The WCAG ratio, from 1 to 21. Small text needs 4.5."""
    dark, light = sorted((luminance(color), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def legible_on(background: Color, *choices: Color) -> Color:
    """Whichever choice, by default black or white, stands out most."""
    return max(choices or (BLACK, WHITE), key=lambda color: contrast(color, background))
