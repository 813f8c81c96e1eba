// Made from the Rust types by `INSTA_UPDATE=always cargo test --lib typescript`.

/**
 * The ability, trait or relic that acts in a beat.
 */
export type Acting = { side: Side, id: string, };

/**
 * The coach's reply. It can be sent between workers that share no memory.
 */
export type Advice = { "kind": "odds", odds: Odds, words: Words, } | { "kind": "review", page: Page, } | { "kind": "progress", done: number, } | { "kind": "remark", words: Words, };

/**
 * A moment of a review, to be played again.
 */
export type Again = { "kind": "position", code: string, } | { "kind": "turn", turn: number, } | { "kind": "step", step: number, };

/**
 * Two sides, face to face.
 */
export type Arena = { 
/**
 * The player's first.
 */
teams: [Team, Team], turn: number | null, 
/**
 * About the fight as a whole.
 */
stats: Array<Stat>, intent: Intent | null, 
/**
 * The terms that a forecast may name and no fighter has yet.
 */
glossary: Array<Chip>, verdict: Verdict | null, 
/**
 * The last move has thrown a puzzle away.
 */
has_slipped: boolean, };

export type Aside = { "kind": "remark", words: Words, } | { "kind": "page", page: Page, } | { "kind": "status" };

export type Backdrop = { 
/**
 * Names its drawing.
 */
art: string, setting: Setting, theme: Theme, };

/**
 * A fight's mark, with what the game is to keep of it.
 */
export type Badge = { mark: FightMark, 
/**
 * "Good fight".
 */
title: string, 
/**
 * What was kept, beside par.
 */
figures: string, 
/**
 * The same in full, and the costliest turn.
 */
page: Page, notes: Array<MarkNote>, };

export type Beat = { 
/**
 * As the beat leaves it.
 */
scene: Scene, words: Words | null, cue: Cue | null, chip: Acting | null, 
/**
 * It ends a big moment, which stays on show until the player goes on.
 */
waits: boolean, };

export type Beginning = { place: Place, 
/**
 * The game that it is a moment of, and takes its rules from.
 */
under: Place | null, 
/**
 * One that has been found sound.
 */
save: string | null, seed: string, 
/**
 * Seconds since 1970.
 */
now: number, 
/**
 * The page's address, for links.
 */
page: string, };

/**
 * Creatures at their ease, or something that they come upon.
 */
export type Camp = { figures: Array<Card>, prop: Picture | null, story: Card | null, stats: Array<Stat>, };

/**
 * A thing to look at or to choose.
 */
export type Card = { 
/**
 * The id of the option that it stands for.
 */
option: string | null, title: string, 
/**
 * What sort of thing it is, in a few words.
 */
sort: string, theme: Theme, picture: Picture | null, entries: Array<Entry>, 
/**
 * May be left out where room is short.
 */
flavour: string, price: number | null, };

/**
 * Things to compare or to browse. One alone is a sheet.
 */
export type Cards = { title: string, caption: string, 
/**
 * Who offers them.
 */
host: Picture | null, cards: Array<Card>, 
/**
 * They are looked at one at a time, and not side by side.
 */
is_collection: boolean, 
/**
 * Its cards are only to be read, so their options need not be answered.
 */
is_album: boolean, 
/**
 * The place of the one to show while no other is pointed at.
 */
open: number | null, };

/**
 * The chance of winning a fight turn by turn, or a run floor by floor.
 */
export type Chart = { title: string, 
/**
 * What its moments count.
 */
unit: string, moments: Array<ChartMoment>, 
/**
 * The places among those of the biggest swing, and of the costliest choice.
 */
swing: number | null, costliest: number | null, 
/**
 * The choices that cost most, the worst first.
 */
regrets: Array<Retry>, };

export type ChartMoment = { number: number | null, 
/**
 * "After turn 3".
 */
when: string, 
/**
 * The least and the most that the chance can be.
 */
chance: [number, number], said: string, again: Again | null, };

/**
 * A term, with its one explanation.
 */
export type Chip = { kind: ChipKind, id: string, name: string, 
/**
 * The turns or the uses that are left.
 */
count: number | null, 
/**
 * Where it came from.
 */
origin: string | null, meaning: string, };

export type ChipKind = "ability" | "trait" | "blend" | "relic" | "move" | "item" | "element" | "boon" | "affliction" | "plan" | "keepsake";

export type Choice = { 
/**
 * In lower case, and never a bare number.
 */
id: string, label: string, 
/**
 * What choosing it would do, in a few words.
 */
detail: string, 
/**
 * Why it cannot be chosen now. It reads after "Label is": "spent", "locked until level 3".
 * What follows a colon is left out where room is short.
 */
unavailable: string | null, 
/**
 * What a renderer shows of it.
 */
figures: Figures, role: Role | null, 
/**
 * Names a drawing that stands for it.
 */
art: string | null, 
/**
 * It was the choice last time, so a front end may offer it again.
 */
is_usual: boolean, 
/**
 * It replaces a saved game, so a front end makes sure.
 */
replaces: boolean, 
/**
 * It cannot be taken back, so a front end that is tapped has it confirmed.
 */
is_lasting: boolean, 
/**
 * What it would mark or spoil, to be said first.
 */
warning: string | null, };

/**
 * How far a collection has got.
 */
export type Completion = { option: string | null, label: string, theme: Theme, 
/**
 * How many have each name, the best first. There are at most three.
 */
parts: Array<[string, number]>, of: number, };

export type Continuable = { 
/**
 * For [`super::Session::pick_up`].
 */
slot: string, game: string, title: string, 
/**
 * Where it was left.
 */
phrase: string, 
/**
 * That of a daily climb.
 */
day: Day | null, };

/**
 * What has just happened. A renderer makes motion or sound of it, or nothing. `side` is that of
 * the fighter in front to whom it happens.
 */
export type Cue = { "kind": "act", side: Side, name: string, } | { "kind": "snare", art: string, } | { "kind": "hit", side: Side, element: Theme, damage: number, health_before: number, } | { "kind": "hurt", side: Side, damage: number, health_before: number, chip: string | null, } | { "kind": "heal", side: Side, amount: number, health_before: number, chip: string | null, } | { "kind": "miss", side: Side, } | { "kind": "condition", side: Side, is_good: boolean, } | { "kind": "faint", side: Side, } | { "kind": "step_up", side: Side, } | { "kind": "verdict", verdict: Verdict, } | { "kind": "evolve", former: Picture, } | { "kind": "hatch", former: Picture, } | { "kind": "level_up" } | { "kind": "gain" } | { "kind": "triumph" } | { "kind": "kept" } | { "kind": "slip" };

/**
 * How the first try at a day's game stands.
 */
export type Daily = { game: string, day: Day, state: DailyState, 
/**
 * Days in a row. It stands until a whole day has been missed.
 */
streak: number, 
/**
 * The result's lines to paste.
 */
share: string | null, share_in_emoji: string | null, };

export type DailyState = { "kind": "not_begun" } | { "kind": "under_way", phrase: string, } | { "kind": "ended", phrase: string, won: boolean, };

/**
 * Written as `2027-03-14`.
 */
export type Day = string;

/**
 * One thing that a card or a section says.
 */
export type Entry = { "kind": "text", tone: Tone, text: string, } | { "kind": "term", chip: Chip, } | { "kind": "chips", chips: Array<Chip>, } | { "kind": "gauges", gauges: Array<Gauge>, } | { "kind": "scale", scale: Scale, } | { "kind": "tally", tally: Completion, } | { "kind": "fighter", fighter: Fighter, } | { "kind": "table", headings: Array<string>, rows: Array<Row>, } | { "kind": "versus", rivals: [Rival, Rival], } | { "kind": "paste", text: string, };

/**
 * A monster and those it comes of. There is one child, or one for each option.
 */
export type Family = { title: string, caption: string, children: Array<Kin>, };

export type FightMark = "perfect" | "good" | "poor" | "unknown";

/**
 * Anything that fights.
 */
export type Fighter = { name: string, level: number | null, 
/**
 * What it is: "fire/water", "power 2-5", "boss".
 */
sort: string, picture: Picture, 
/**
 * An ordinary ghost has none.
 */
health: Gauge | null, mp: Gauge | null, chips: Array<Chip>, 
/**
 * Those that its sort names.
 */
elements: Array<Chip>, 
/**
 * Whatever else there is to know at a glance, in phrases.
 */
notes: Array<string>, 
/**
 * The option that sends it in or picks it.
 */
option: string | null, };

export type Figures = { 
/**
 * How an attack trains its user, in the games where it does.
 */
kind: string | null, 
/**
 * The least and the most that it deals if it works.
 */
damage: [number, number] | null, 
/**
 * How much the elements have changed that damage.
 */
element_percent: number, mp: number, 
/**
 * That it works, where it may not.
 */
chance: number | null, 
/**
 * What it takes from the keeper's own health.
 */
keeper_health: number, 
/**
 * A phrase for each other thing that it does. None repeats a figure of this or its forecast.
 */
phrases: Array<string>, forecast: Forecast | null, };

export type Floor = { 
/**
 * The team's level there.
 */
level: number | null, 
/**
 * By lane.
 */
stops: Array<Stop>, };

/**
 * The foe's move, or the hardest that it may make.
 */
export type FoeReply = { id: string, name: string, damage: number, 
/**
 * What the kindest rolls would make of `damage`.
 */
least: number, 
/**
 * It is not the move that the foe has shown.
 */
changed: boolean, };

/**
 * The whole round that follows an option, with the player's move landing and the worst of the
 * other rolls. A catch is taken to fail, unless it cannot.
 */
export type Forecast = { 
/**
 * Whoever ends the round in front: a switch changes that.
 */
player: Standing, foe: Standing, 
/**
 * The abilities, traits and relics that the option sets off: the player's, then the foe's.
 */
sets_off: Array<Term>, 
/**
 * The foe's among them.
 */
provokes: Array<Term>, reply: FoeReply | null, 
/**
 * Every loss of health on the player's side, other than to the reply.
 */
losses: Array<Loss>, 
/**
 * The foe in front does not last the round.
 */
fells: boolean, 
/**
 * That the player's fighter faints, over all the rolls.
 */
fall_chance: number, };

export type Gauge = { unit: Unit, value: number, max: number, };

/**
 * Where the player is, and how far they have got.
 */
export type Heading = { 
/**
 * Empty at the title.
 */
game: string, theme: Theme, 
/**
 * The first are the first to be left out.
 */
stats: Array<Stat>, };

export type Home = { dailies: Array<Daily>, continuable: Array<Continuable>, games: Array<Listed>, };

/**
 * Doors along a hall.
 */
export type House = { rooms: Array<Room>, 
/**
 * What may be behind them.
 */
legend: Array<Entry>, };

export type Input = { "kind": "menu", choices: Array<Choice>, } | { "kind": "number", min: number, max: number, } | { "kind": "name", default: string, 
/**
 * Whether menus will list it, so that it is typed as an answer later.
 */
is_label: boolean, };

/**
 * What the foe is about to do.
 */
export type Intent = { name: string, 
/**
 * The least and the most.
 */
damage: [number, number] | null, 
/**
 * All else that it does.
 */
phrases: Array<string>, is_deadly: boolean, 
/**
 * Its moves after that.
 */
later: Array<string>, };

export type Kin = { card: Card, 
/**
 * The mother and the father, or neither.
 */
parents: Array<Kin>, };

export type Listed = { game: string, title: string, blurb: string, picture: Picture, records: string, };

export type Loss = { 
/**
 * What takes it, by name: a condition, a passive, recoil.
 */
cause: string, health: number, };

/**
 * Ways that part and meet, floor by floor.
 */
export type Map = { floors: Array<Floor>, 
/**
 * The lane taken on each floor so far.
 */
taken: Array<number>, 
/**
 * Who or what waits at the end.
 */
summit: Card | null, 
/**
 * For each stop that can be gone to next.
 */
cards: Array<Card>, };

/**
 * A marking on its way to the run, which may have ended or given way to another by then.
 */
export type MarkNote = { try_number: number, stretch: number, floor: number, marking: Marking, };

export type Marking = { mark: FightMark, 
/**
 * The choices that were judged, and those of them that cost nothing.
 */
choices: number, sound: number, };

/**
 * A mod that has been sent, as it is shown before it is played.
 */
export type ModFile = { 
/**
 * What its games are kept under.
 */
slug: string, name: string, about: string | null, summary: Array<string>, details: Array<string>, has_puzzles: boolean, };

/**
 * One large word: a beginning, an ending, or something to celebrate.
 */
export type Moment = { word: string, theme: Theme, picture: Picture | null, entries: Array<Entry>, 
/**
 * Side by side, such as a run's generations.
 */
columns: Array<Card>, sections: Array<Section>, };

/**
 * A hint.
 */
export type Odds = { best: string, 
/**
 * By option, in at most nine characters: "81.5%", "win in 5".
 */
figures: { [key in string]: string }, 
/**
 * What the figures are.
 */
legend: string, 
/**
 * Whose play an estimate assumes.
 */
proviso: string, 
/**
 * In a ranch fight, for each option after which a win has been found.
 */
outcomes: Array<Outcome>, };

/**
 * What the team ends a fight with after an option, by the best play found.
 */
export type Outcome = { option: string, health: number, 
/**
 * "Ends with 412 health, 30 MP and the Salve (proved best)".
 */
words: string, };

/**
 * A long text, to be read and put away.
 */
export type Page = { kind: PageKind, paragraphs: Array<string>, };

export type PageKind = "help" | "warning" | "mod" | { "code": string } | { "review": Chart };

/**
 * The kind of reward that a stop is sure to offer.
 */
export type Pay = { name: string, art: string, };

/**
 * What came of a request.
 */
export type Performance = { beats: Array<Beat>, 
/**
 * What follows the beats, unless the prompt stays as it was.
 */
showing: Showing | null, asides: Array<Aside>, to_keep: Array<ToKeep>, 
/**
 * Another game, run or puzzle begins. What was told, and what help was wanted, were of the last.
 */
is_fresh: boolean, 
/**
 * A fight has ended that the coach will mark, if it is asked in the background.
 */
is_mark_due: boolean, 
/**
 * The showing is the last one brought up to date, with the same prompt.
 */
is_update: boolean, 
/**
 * The latest answers could not be saved.
 */
is_unsaved: boolean, has_left: boolean, };

/**
 * A creature or a thing. Creatures face left.
 */
export type Picture = { 
/**
 * Names its drawing: `monsters/kettlehob`.
 */
art: string, 
/**
 * Its portrait in ASCII, a row to a line.
 */
portrait: string, theme: Theme, 
/**
 * A bred monster's second element.
 */
accent: Theme | null, voice: Voice | null, is_rare: boolean, 
/**
 * Only its outline may be shown.
 */
is_unmet: boolean, };

export type Place = { "kind": "game", game: string, } | { "kind": "set_up", game: string, } | { "kind": "saved", slot: string, } | { "kind": "daily", game: string, } | { "kind": "first_fight" } | { "kind": "link", text: string, } | { "kind": "position", code: string, } | { "kind": "rehearsal", of: Place, again: Again, seed: string, steps: Array<Step>, } | { "kind": "file", name: string, } | { "kind": "unsaved", origin: Place, launch: string, seed: string, steps: Array<Step>, };

export type Prompt = { id: string, text: string, input: Input, };

export type Report = { performance: Performance, 
/**
 * Both are there when the profile has changed.
 */
save: string | null, home: Home | null, 
/**
 * What opens this game again as it stands.
 */
bookmark: Place, 
/**
 * Where the game stands, in a line.
 */
summary: string | null, 
/**
 * Who has sent what, in one line, as a link is opened.
 */
invitation: string | null, share: Share | null, 
/**
 * What asking the coach would mark or spoil.
 */
coaching_cost: string | null, 
/**
 * Those of the game's mod, by name, if the game is a new one.
 */
drawings: { [key in string]: string } | null, };

/**
 * A choice that is told, and can be made again.
 */
export type Retry = { text: string, again: Again, };

export type Rival = { name: string, 
/**
 * "990 points, coached".
 */
result: string, is_ahead: boolean, 
/**
 * Each with its name.
 */
team: Array<[string, Picture]>, 
/**
 * One for each floor that it reached, from the first.
 */
strides: Array<Stride>, };

/**
 * What a choice is for, so that a front end can lay out a fight without reading ids.
 */
export type Role = "move" | "finish" | "catch" | "flee" | "switch" | "bag" | "help" | "leave" | "back";

export type Room = { 
/**
 * Its sort is what its door shows.
 */
card: Card, 
/**
 * Nothing is left to do in it.
 */
is_shut: boolean, };

export type Row = { theme: Theme, 
/**
 * The first names the row.
 */
cells: Array<string>, };

export type SaveFile = { "kind": "sound", text: string, holds: Array<string>, warnings: Array<string>, } | { "kind": "newer" } | { "kind": "damaged", cause: string, };

/**
 * A needle on a scale of named bands, from 0 to 1.
 */
export type Scale = { label: string, value: number, 
/**
 * Each band's name, and where it ends.
 */
bands: Array<[string, number]>, 
/**
 * The place of the band that the needle is in.
 */
band: number, };

export type Scene = { backdrop: Backdrop, 
/**
 * To be kept in sight: a goal, a lesson, a foe's plan.
 */
notes: Array<Entry>, 
/**
 * The player's own, outside an arena.
 */
party: Array<Fighter>, 
/**
 * Something has ended, so there is more to review than to advise.
 */
is_over: boolean, } & ({ "kind": "title" } & Title | { "kind": "arena" } & Arena | { "kind": "cards" } & Cards | { "kind": "map" } & Map | { "kind": "house" } & House | { "kind": "family" } & Family | { "kind": "camp" } & Camp | { "kind": "moment" } & Moment);

export type Section = { title: string, entries: Array<Entry>, };

export type Setting = "yard" | "room" | "lair" | "wilds" | "mountain";

/**
 * Lines that end in a link.
 */
export type Share = { text: string, 
/**
 * Those of them that hold no link.
 */
preview: string, is_result: boolean, };

/**
 * All that is on show while a prompt is open.
 */
export type Showing = { heading: Heading, scene: Scene, prompt: Prompt, 
/**
 * All that a choice can rest on, for whoever asks.
 */
details: Array<Section>, can_go_back: boolean, 
/**
 * Going back then leads to the real game.
 */
is_practice: boolean, };

export type Side = "player" | "foe";

/**
 * A fighter as the round leaves it.
 */
export type Standing = { 
/**
 * Its place in its team.
 */
slot: number, health: number, mp: number | null, 
/**
 * Each with the turns that it has left, and then each counter with its count.
 */
conditions: Array<[Term, number]>, };

export type Stat = { "kind": "label", text: string, theme: Theme, } | { "kind": "count", unit: Unit, value: number, } | { "kind": "steps", label: string, done: number, of: number, } | { "kind": "level", label: string, gauge: Gauge | null, };

export type Step = { "kind": "answer", line: string, now: number, } | { "kind": "help" } | { "kind": "consult", topic: Topic, } | { "kind": "marks", notes: Array<MarkNote>, } | { "kind": "adopt", save: string | null, };

export type Stop = { kind: StopKind, 
/**
 * Of its foes.
 */
level: number | null, elements: Array<Theme>, pays: Pay | null, 
/**
 * The lanes of the next floor that it leads to.
 */
next: Array<number>, 
/**
 * Whether any way still leads to it.
 */
is_in_reach: boolean, option: string | null, };

export type StopKind = "fight" | "hard" | "pack" | "rare" | "event" | "rest" | "find" | "pedlar" | "warden" | "unknown";

export type Stride = { stop: StopKind, 
/**
 * What it left with, in percent. With none, it fell there.
 */
health: number, 
/**
 * What it took there, if anything.
 */
took: string, 
/**
 * All of that: "fight, 84% health, Bobbincob".
 */
words: string, };

export type Team = { fighters: Array<Fighter>, front: number, relics: Array<Chip>, };

export type Term = { kind: TermKind, id: string, name: string, };

export type TermKind = "condition" | "ability" | "trait" | "relic" | "element" | "move" | "counter" | "plan";

/**
 * What something belongs with. A renderer gives each a colour.
 */
export type Theme = "plain" | "fire" | "air" | "earth" | "water" | "light" | "dark" | "danger" | "kin";

export type Title = { tagline: string, mascot: Picture, 
/**
 * Where to begin, or what there is to continue.
 */
advice: string | null, games: Array<TitleGame>, };

export type TitleGame = { 
/**
 * Its flavour says what it is, and its entries are its records.
 */
card: Card, 
/**
 * Where it was left.
 */
saved: string | null, modes: Array<TitleGame>, };

/**
 * Words that the player may want after leaving, such as lines to paste.
 */
export type ToKeep = { 
/**
 * They replace any earlier ones on the same topic.
 */
topic: string, text: string, };

/**
 * How a piece of text should feel. Front ends turn it into colour; the words say the same.
 */
export type Tone = "plain" | "story" | "heading" | "good" | "bad" | "triumph" | "note";

export type Topic = "hint" | "review";

export type Unit = "health" | "mp" | "experience" | "coins" | "relics" | "points";

export type Verdict = "won" | "caught" | "lost" | "ran" | "fled" | "routed";

/**
 * A monster's line has one cry, which deepens with its stage.
 */
export type Voice = { line: string, stage: number, };

export type Words = { tone: Tone, text: string, 
/**
 * The scene shows the same, so nothing has to wait until they are read.
 */
is_passing: boolean, 
/**
 * They go on from the words before, in the same paragraph.
 */
joins: boolean, };
