//! The public items of the first release, each used as its signature allowed.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::task::Poll;

use nimlab::search::Search;
use nimlab::*;

fn ordered<T: Clone + Debug + Ord + Hash + Send + Sync + Unpin>() {}
fn plain<T: Clone + Debug + Eq + Send + Sync + Unpin>() {}
fn copied<T: Copy + Debug + Eq + Send + Sync>() {}
fn shown<T: Display>() {}
fn defaulted<T: Default>() {}
fn error<T: Error + Clone + Eq + Send + Sync>() {}
fn task<T: Task<Output = Output>, Output>() {}

macro_rules! each {
    ($check:ident: $($type:ty),+) => { $($check::<$type>();)+ };
}

/// Compiles only while the types have these traits and the functions these signatures.
#[allow(dead_code, clippy::type_complexity)]
fn signatures() {
    each!(ordered: Position, Part, Play, Move, Rule, Cell, Domino, Board, Bar, Heaps, Order, Nimber);
    each!(plain: Analysis, MoveAnalysis, Choice, LegalMove, Region, ThreeRowList);
    each!(copied: Play, Move, Rule, Cell, Domino, Nimber, Outcome, Options, Level, Status);
    each!(copied: Goal, Fact, Basis, Proof, Halt, LimitError);
    each!(shown: Position, Part, Cell, Domino, Nimber);
    each!(defaulted: Options, Level, Rule, Order, Nimber, Solver, ThreeRowList, Sum<u8>);
    each!(error: NotationError, LimitError, Halt);
    task::<Analyze, Analysis>();
    task::<BestMove, Option<Choice>>();
    task::<Prove, Proof>();
    task::<GameLengths, Vec<u32>>();
    task::<ShortestGame, Vec<String>>();
    task::<ThreeRowChomp, ThreeRowList>();
    #[cfg(feature = "serde")]
    {
        fn serialised<T: serde::Serialize>() {}
        each!(serialised: Analysis, MoveAnalysis, Choice, LegalMove, Status, ThreeRowList);
        each!(serialised: Nimber, Outcome, Basis);
    }

    let _: fn(&Position, Options) -> Result<Analyze, LimitError> = Analyze::new;
    let _: fn(&Analyze) -> Analysis = Analyze::so_far;
    let _: fn(&Position, bool) -> BestMove = BestMove::new;
    let _: fn(&Position, Level, u32, bool) -> BestMove = BestMove::at_level;
    let _: fn(&BestMove) -> Option<Choice> = BestMove::so_far;
    let _: fn(&Position, Goal, bool) -> Prove = Prove::new;
    let _: fn(&Position) -> Result<GameLengths, LimitError> = GameLengths::new;
    let _: fn(&Position) -> ShortestGame = ShortestGame::new;
    let _: fn(u32) -> ThreeRowChomp = ThreeRowChomp::new;
    let _: fn(&ThreeRowChomp) -> (u32, u32) = ThreeRowChomp::progress;
    let _: fn(&ThreeRowList, usize) -> Option<u32> = ThreeRowList::get;
    let _: fn(usize) -> Solver = Solver::new;
    let _: fn(Halt) -> Status = Status::from;

    let _: fn(Rule, Part) -> Option<Position> = Position::new;
    let _: fn(Position, Option<Domino>) -> Option<Position> = Position::with_no_mirror;
    let _: fn(&Position) -> Rule = Position::rule;
    let _: fn(&Position) -> &[Part] = Position::parts;
    let _: fn(&Position, usize) -> Position = Position::part;
    let _: [fn(&Position) -> bool; 2] = [Position::no_mirror, Position::is_over];
    let _: fn(&Position) -> Option<Domino> = Position::ban;
    let _: fn(&Position) -> u64 = Position::move_count;
    let _: fn(&Position, u64) -> Option<Move> = Position::nth_move;
    let _: fn(&Position, Move) -> bool = Position::is_legal;
    let _: fn(&Position, Move) -> Option<Position> = Position::play;
    let _: fn(&Position, Move) -> String = Position::move_name;
    let _: fn(&Position, &str) -> Result<Move, NotationError> = Position::parse_move;
    let _: fn(&Position) -> Result<Vec<LegalMove>, LimitError> = Position::legal_moves;
    let _ = |it: &Position| -> (Vec<Move>, Vec<(Move, Position)>) {
        (it.moves().collect(), it.options().collect())
    };
    let _: for<'a> fn(&'a Part) -> Box<dyn Iterator<Item = Play> + 'a> = Part::plays;
    let _: fn(&Part) -> u64 = Part::play_count;
    let _: fn(&Part, Play) -> Option<Part> = Part::play;
    let _: fn(&NotationError) -> &str = NotationError::message;
    let _: fn(&NotationError) -> usize = NotationError::offset;

    let _: fn(Vec<u32>) -> Option<Heaps> = Heaps::new;
    let _: fn(&Heaps) -> &[u32] = Heaps::sizes;
    let _: fn(&Heaps) -> u64 = Heaps::total;
    let _: fn(&Heaps, usize, u32) -> Option<Heaps> = Heaps::take;

    let _: fn(Vec<u32>) -> Option<Bar> = Bar::new;
    let _: fn(usize, usize) -> Option<Bar> = Bar::rectangle;
    let _: fn(&Bar) -> &[u32] = Bar::rows;
    let _: [fn(&Bar) -> usize; 2] = [Bar::columns, Bar::square_count];
    let _: fn(&Bar) -> bool = Bar::is_rectangle;
    let _: fn(&Bar, Cell) -> Option<Bar> = Bar::bite;
    let _ = |it: &Bar| -> Vec<Cell> { it.bites().collect() };

    let _: [fn(Cell) -> Domino; 2] = [Domino::across, Domino::upright];
    let _: fn(Cell, Cell) -> Option<Domino> = Domino::joining;
    let _: fn(Domino) -> [Cell; 2] = Domino::cells;
    let _: fn(usize, usize) -> Option<Board> = Board::rectangle;
    let _: Option<Board> = Board::from_fn(1, 1, |Cell { row, column }| row == column);
    let _: [fn(&Board) -> usize; 3] = [Board::rows, Board::columns, Board::free_count];
    let _: [fn(&Board, Cell) -> bool; 2] = [Board::contains, Board::is_free];
    let _: fn(&Board) -> bool = Board::is_rectangle;
    let _: fn(&Board, Domino) -> bool = Board::allows;
    let _: fn(&Board, Domino) -> Option<Board> = Board::place;
    let _: fn(&Board, Domino) -> Domino = Board::half_turn;
    let _: fn(&Board) -> Vec<Region> = Board::regions;
    let _ = |it: &Board| -> (Vec<Cell>, Vec<Domino>) {
        (it.free_cells().collect(), it.dominoes().collect())
    };

    let _: fn(&Order) -> usize = Order::len;
    let _: fn(&Order) -> bool = Order::is_empty;
    let _: fn(&Order, usize) -> &str = Order::name;
    let _: fn(&Order, &str) -> Option<usize> = Order::index_of;
    let _: fn(&Order) -> Vec<(usize, usize)> = Order::covers;
    let _: fn(&Order, usize) -> Option<Order> = Order::remove;

    let _: fn(Nimber) -> Outcome = Nimber::outcome;
    let _: fn(Fact) -> Option<Nimber> = Fact::value;
    let _: fn(Fact) -> Option<Outcome> = Fact::outcome;
}

/// Compiles only while the types have these fields and variants.
#[allow(dead_code)]
fn fields() {
    type Valued = (String, Option<Outcome>, Option<Nimber>);
    let _ = |it: Analysis| -> (Valued, Option<Basis>, Status, Option<Vec<MoveAnalysis>>) {
        ((it.position, it.outcome, it.grundy), it.basis, it.status, it.moves)
    };
    let _ =
        |it: MoveAnalysis| -> (String, Valued) { (it.name, (it.position, it.outcome, it.grundy)) };
    let _ = |it: Choice| -> (String, String, Option<Outcome>, bool) {
        (it.name, it.position, it.outcome, it.proved)
    };
    let _ = |it: LegalMove| -> [String; 2] { [it.name, it.position] };
    let _ = |it: Region| -> (Board, Cell) { (it.board, it.offset) };
    let _ = |it: Proof| -> (Fact, Basis) { (it.fact, it.basis) };
    let _ = |it: Options| -> [bool; 3] { [it.outcome_only, it.moves, it.book] };
    let _ = ThreeRowList { differences: vec![0u32], cycle: vec![0u32] };
    let _ = Move { part: 0usize, play: Play::Take { heap: 0usize, count: 1u32 } };
    let _ = |cell, domino| [Play::Bite(cell), Play::Place(domino), Play::Remove(0usize)];
    let _ = |heaps: Heaps, bar: Bar, board: Board, order: Order| {
        [Part::Nim(heaps), Part::Chomp(bar), Part::Cram(board), Part::Poset(order)]
    };
    let _ = [Level::Easy, Level::Medium, Level::Perfect];
    let _ = [Status::Done, Status::Running, Status::OutOfTime];
    let _ = [(Status::OutOfMemory, Halt::OutOfMemory), (Status::TooLarge, Halt::TooLarge)];
    let _ = [Basis::Theorem, Basis::Search, Basis::Book];
    let _ = [Goal::Value, Goal::Is(Nimber(1u32)), Goal::OUTCOME];
    // These three can be matched without a catch-all, so they can gain no variant.
    let _ = |(Rule::Normal | Rule::Misere): Rule, (Outcome::N | Outcome::P): Outcome| ();
    let _ = |(Fact::Value(value) | Fact::IsNot(value)): Fact| -> Nimber { value };
    const _: Options = Options::new().outcome_only(true).moves(true).book(false);
}

/// A game from outside the crate, with only the methods that the first release asked for.
struct TakeOneOrTwo;

impl Game for TakeOneOrTwo {
    type Part = u8;
    type Move = u8;

    fn name(&self) -> Vec<u8> {
        b"one or two".to_vec()
    }

    fn key(&self, heap: &u8) -> u128 {
        u128::from(*heap)
    }

    fn moves(&self, heap: &u8) -> impl Iterator<Item = u8> {
        1..=2.min(*heap)
    }

    fn play(&self, heap: &u8, taken: u8, option: &mut Sum<u8>) {
        option.add_part(heap - taken);
    }

    fn size(&self, heap: &u8) -> u8 {
        *heap
    }

    fn terminal_value(&self) -> Nimber {
        Nimber::ZERO
    }
}

#[test]
fn a_game_of_ones_own_is_searched_on_fuel() {
    let mut position = Sum::default();
    position.add_part(20);
    position.add_value(Nimber(4));
    let mut search = Search::new(TakeOneOrTwo, position, Goal::Value);
    let (mut solver, mut fuel) = (Solver::default(), Fuel::new(1));
    let first: Step<Fact> = search.advance(&mut solver, &mut fuel);
    assert_eq!(first, Poll::Pending);
    fuel.spend(1);
    assert!(fuel.is_empty() && fuel.spent() > 1);

    let mut value = Nimber::mex([Nimber(0), Nimber(1)]) ^ Nimber(1);
    value ^= Nimber(5);
    assert_eq!(search.finish(&mut solver), Ok(Fact::Value(value)));
}

#[test]
fn text_gives_the_variants_that_it_did() {
    let position: Position = "nim 1 + chomp 1x2 + cram 1x2 + poset a".parse().unwrap();
    assert!(matches!(
        position.parts(),
        [Part::Nim(_), Part::Chomp(_), Part::Cram(_), Part::Poset(_)]
    ));
    let plays: Vec<Play> = position.moves().map(|step| step.play).collect();
    let (corner, next) = (Cell { row: 0, column: 0 }, Cell { row: 0, column: 1 });
    let take = Play::Take { heap: 0, count: 1 };
    assert_eq!(
        plays,
        [take, Play::Bite(next), Play::Place(Domino::across(corner)), Play::Remove(0)]
    );
}

#[test]
fn no_limit_has_shrunk() {
    use nimlab::limits::*;
    let limits: [(usize, usize); 11] = [
        (TEXT, 262_144),
        (PARTS, 100),
        (HEAPS, 1_000),
        (BAR_SIDE, 30_000),
        (BAR_SQUARES, 90_000),
        (BOARD_CELLS, 10_000),
        (ELEMENTS, 128),
        (GRID_DIMENSIONS, 16),
        (MOVES, 10_000),
        (MOVE_LIST_TEXT, 32_000_000),
        (LENGTHS, 100_000),
    ];
    assert!(limits.iter().all(|(now, first)| now >= first), "{limits:?}");
}

#[test]
fn the_openings_of_version_1_are_read_whole() {
    let sample = include_bytes!("../../../tests/release/samples/book-standard-1.bin");
    assert_eq!(book::Standard::from_bytes(sample).unwrap().to_bytes(), sample);
}

#[test]
fn third_moves_of_version_1_are_read_whole() {
    let sample = include_bytes!("../../../tests/release/samples/book-third-moves-1.bin");
    let mut stored = book::ThirdMoves::from_bytes(sample).unwrap();
    let mut shipped = book::Shipped::default().third_moves;
    for board in book::ThirdMoves::boards() {
        assert_eq!(stored.about(&board).unwrap(), shipped.about(&board).unwrap());
    }
}
