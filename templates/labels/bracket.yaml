# A tournament's bracket and standings.

tournament: Tournament
footer: >-
  Pairs are drawn afresh each round. {mark} Byes are a house ruling. Numbers refer to the standings.
round: "Round {number}"
semifinals: Semifinals
final: Final
the-wish: The wish
champion: Champion
# Beneath a match.
forfeit: by forfeit
simulated: simulated
bye: bye
both-absent: both absent
# {number} is the contestant's, in the standings.
joined-late: "no. {number} joined late"
no-champion: The last contestants were absent, so nobody gets the wish.
standings: Standings
number: No.
status: Status
wins: Wins
tanks: Tanks
still-in: Still in
out: "Out in round {number}"
left-the-city: Left the city
# Names of fields in a fillable bracket, which show as tooltips.
seat: "Round {number} seat"
standing: Standing
champions-boilers: Champion's boilers
champions-gas-tanks: Champion's gas tanks
# A bookmark in the PDF.
bracket: Bracket
