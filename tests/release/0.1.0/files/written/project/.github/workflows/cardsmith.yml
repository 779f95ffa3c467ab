name: cardsmith
on: [push, pull_request]
permissions:
  contents: read
jobs:
  cards:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install cardsmith
        run: "pip install git+https://example.com/cardsmith"
      - name: Check every file
        run: cardsmith validate . --format github
      - name: Check that no style is too strong
        run: cardsmith balance styles --with-bundled --max-win-rate 0.6 --seed 1
      - name: Print
        run: cardsmith print . -o output/cards.pdf
      - uses: actions/upload-artifact@v4
        with:
          name: cards
          path: output/cards.pdf
