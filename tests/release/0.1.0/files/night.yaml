# Every key of a theme.
kind: theme
name: Night Market
description: Lanterns on wet stone.
extends: steampunk
ornament: rivets
slant: 5
style-colors: false
fonts: {title: press-start-2p, text: fira-sans-condensed, bold: russo-one}
colors: {frame: "#14324a", accent: gold, mark: "rgb(204, 0, 0)"}
icon-shading: color
icon-colors: {heavy: crimson}
icons: {grab: art/face.png}
artwork: {logo: art/face.png, frame: art/face.png, offense: art/face.png, defense: art/face.png}
