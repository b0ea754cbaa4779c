### The score table, the references and the calculator.

score-table = Score table
drill-the-table = Drill the table
han-from = { $han }+ han
only-true-yakuman = true yakuman
table-ron-of-three = With three players a ron pays the same, but each honba adds { $honba }.
table-tsumo-of-three = With three players the shares are the same, but only two pay: a mangan brings { $total }, not { $of_four }.
four-players-only = Four players only
examples-of-four = The examples are hands of four players. Every yaku and fu counts the same with three.
limits = Limits
groups = Triplets and kans
simples = 2 to 8
terminals = 1, 9, honours
open-triplet = Open triplet
concealed-triplet = Concealed triplet
open-han = { $closed }, { $open } if open
closed-only = { $han }, closed only

## The calculator

calculator = Calculator
notation = Or type or paste a hand
notation-help = Like 123m67p88s [666z] ankan 4444z +0p. Brackets hold a call; 0 is a red five.
read = Read
clear = Clear
add-to = Add to
hand = Hand
dora = Dora
ura = Ura
tiles = Tiles
next-five-red = The next five is red
remove = Remove { $tile }
tiles-to-go = { $count } more to go. Enter the winning tile last.
tap-lowest = Tap the lowest tile of the call.
tap-indicator = Tap the indicator, not the dora.
no-room-in-hand = The hand is full. Tap one of its tiles to remove it.
no-room-for-meld = A call or kan needs three free places. Tap tiles in the hand to remove them.
no-room-for-indicator = Five indicators are the most. Tap one to remove it.
not-ready = These 13 tiles wait on nothing.
waits = Waits
impossible = No table could show this.
situation = Situation
fewer-honba = One honba fewer
more-honba = One honba more
fewer-kita = One pulled North fewer
more-kita = One pulled North more
tiles-to-go-winning-set = { $count } more to go. The winning tile stays.
change-winning-tile = Change winning tile
make-winning = Make { $tile } the winning tile
tap-winning-tile = Tap the tile that won.
calculator-dora = Dora indicators
calculator-ura = Ura indicators
calculator-backspace = Backspace
calculator-undo = Undo
calculator-new-hand = A new hand: only the winds were kept. Undo brings back the rest.
calculator-details = Details
calculator-no-yaku = no yaku
calculator-drill = Drill hands like this
calculator-see-in-table = See it in the score table.

## The references

sheets = References
sheet-payments = Payments
sheet-fu = Fu
sheet-yaku = Yaku
fu-shortcuts = Shortcuts
fu-in-full = Counting in full
fu-examples = Examples
fu-example-winds = { $round } · { $seat }
yaku-of-han = { $han } han
yaku-of-yakuman = Yakuman

## The Tools tab

tools-calculator-detail = Tap in or paste any hand, and see what it pays.
tools-sheets = Cheat sheet and tables
tools-sheets-detail = Payments, fu and yaku
tools-fu = Counting fu
tools-yaku = All yaku
open-link-field = Paste a Zanku link
open-link-button = Open
open-link-why = If a link opens in your browser and not in this app, paste it here to play it with your progress.
open-link-none = That is not a link to a Zanku run or page. Paste the whole link, with its “#/”.

## The cheat sheet

cheat-sheet = Cheat sheet
sheet-summary = Sheet
sheet-ron-and-tsumo = Ron, then tsumo
sheet-fu-by-win = ron { $ron }, tsumo { $tsumo }
sheet-count-fu = With a kan or heavy triplets, count the fu.
sheet-other-fu = Start at 20 fu. Add 10 for a closed ron, and 2 each for a tsumo, a closed, edge or single wait, and a value pair ({ $double_wind } for a double wind). Round up to 10.
