//! The reader against a plain split-and-parse, and the writer against `to_string` and `println!`.

use kits::{IndexedRandom, Random, RngExt, SeedableRng};
use proconio::input;
use search_solutions::{Int, Io, run_on};
use std::cell::RefCell;
use std::io::{self, Cursor, Read, Write};
use std::ops::Range;
use std::process::Command;
use std::rc::Rc;

/// Returns at most `max_read_size` bytes per read, and fails with `Interrupted` at random.
struct FragmentedReader {
    bytes: Cursor<Vec<u8>>,
    max_read_size: usize,
    random: Random,
}

impl Read for FragmentedReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.random.random_bool(0.05) {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let count = self.random.random_range(1..=self.max_read_size).min(buffer.len());
        self.bytes.read(&mut buffer[..count])
    }
}

#[derive(Clone, Default)]
struct SharedBuffer(Rc<RefCell<Vec<u8>>>);

impl Write for SharedBuffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Returns the exit status, stdout and stderr.
fn capture_run(source: impl Read + 'static, solve: impl FnOnce(&mut Io)) -> (i32, String, String) {
    let sink = SharedBuffer::default();
    let (status, message) = run_on(Box::new(source), Box::new(sink.clone()), false, solve);
    (status, String::from_utf8(sink.0.take()).unwrap(), message.unwrap_or_default())
}

/// `seed` selects the read size: one byte, short reads, or whole chunks.
fn fragment_input(seed: u64, text: &str) -> FragmentedReader {
    let max_read_size = [1, 7, 100, 1 << 20][seed as usize % 4];
    FragmentedReader {
        bytes: Cursor::new(text.into()),
        max_read_size,
        random: Random::seed_from_u64(seed),
    }
}

/// Joins `tokens` with random whitespace. Returns the text and the line number of each token.
fn join_tokens(random: &mut Random, tokens: &[String]) -> (String, Vec<usize>) {
    let separators =
        [("\n", 1), ("\r\n", 1), ("\r ", 1), ("\t", 0), ("  ", 0), ("\u{3000}", 0), ("\n\r\n", 2)];
    let irregular_probability = *[0.0, 0.01, 0.5, 1.0].choose(random).unwrap();
    let (mut text, mut line_numbers, mut line_number) = (String::from("\u{feff}"), Vec::new(), 1);
    for token in tokens {
        let (separator, newline_count) = if random.random_bool(irregular_probability) {
            *separators.choose(random).unwrap()
        } else {
            (" ", 0)
        };
        text.extend([separator, token]);
        line_number += newline_count;
        line_numbers.push(line_number);
    }
    (text, line_numbers)
}

#[test]
fn list_reads_and_rejects_as_split_and_parse_do() {
    compare_with_parse(0..500, |io, count, int| io.list(count, int));
}

#[test]
fn int_reads_and_rejects_as_split_and_parse_do() {
    compare_with_parse(500..1000, |io, count, int| {
        (0..count).map(|_| io.int(int.clone())).collect()
    });
}

#[test]
fn input_reads_and_rejects_as_split_and_parse_do() {
    compare_with_parse(1000..1500, |io, count, int| {
        input! { from &mut *io, list: with int.times(count) }
        list
    });
}

/// Holds `read_list` to `str::parse`, on random lists that have one edge case each.
fn compare_with_parse(seeds: Range<u64>, read_list: fn(&mut Io, usize, Int<u64>) -> Vec<u64>) {
    const EDGE_CASE_TOKENS: [&str; 12] = [
        "-1",
        "+7",
        "007",
        "0",
        "9",
        "1x",
        "x",
        "1:",
        "/",
        "1\u{1}",
        "\u{661}",
        "18446744073709551616",
    ];
    for seed in seeds {
        let random = &mut Random::seed_from_u64(seed);
        let count = *[1, 40, 300, 300, 6000].choose(random).unwrap();
        let max_value =
            *[1, 8, 15, 99_999, 1 << 31, 10u64.pow(16), u64::MAX].choose(random).unwrap();
        let range = random.random_range(0..=1)..=max_value;
        let mut pick_number = || {
            (random.random_range(range.clone()) >> random.random_range(0..=max_value.ilog2()))
                .max(*range.start())
        };
        let mut tokens: Vec<String> = (0..count).map(|_| pick_number().to_string()).collect();
        tokens[random.random_range(0..count)] =
            EDGE_CASE_TOKENS.choose(random).unwrap().to_string();
        let (text, line_numbers) = join_tokens(random, &tokens);

        let (mut values, int) = (Vec::new(), Int("n", range.clone()));
        let (status, _, message) =
            capture_run(fragment_input(seed, &text), |io| values = read_list(io, count, int));
        let expected: Vec<u64> =
            tokens.iter().map_while(|t| t.parse().ok().filter(|n| range.contains(n))).collect();
        match line_numbers.get(expected.len()) {
            None => {
                assert_eq!((status, values, message), (0, expected, String::new()), "seed {seed}")
            }
            Some(line_number) => {
                assert_eq!(status, 2, "seed {seed}");
                assert!(
                    message.starts_with(&format!("error: line {line_number}: expected n")),
                    "seed {seed}: {message}"
                );
            }
        }
    }
}

#[test]
fn words_and_rows_are_read_across_chunk_boundaries() {
    for seed in 0..200 {
        let random = &mut Random::seed_from_u64(seed);
        let max_length = *[3, 100, 20_000].choose(random).unwrap();
        let lengths = kits::numbers(random, 12, 1..=max_length);
        let tokens: Vec<String> = lengths.iter().map(|&n| kits::word(random, n, 2)).collect();
        let result = capture_run(fragment_input(seed, &join_tokens(random, &tokens).0), |io| {
            for (index, token) in tokens.iter().enumerate() {
                assert_eq!(io.peek(), Some(&token[..]));
                let actual = if index % 2 == 0 {
                    io.row(token.len(), b"ab")
                } else {
                    io.word("w", max_length)
                };
                assert_eq!(actual, token.as_bytes());
            }
            assert_eq!(io.token(), None);
        });
        assert_eq!(result, (0, String::new(), String::new()));
    }
}

#[test]
fn an_unbounded_token_is_rejected() {
    let (status, output, message) =
        capture_run(Cursor::new("1\r\n2\n").chain(io::repeat(b'7')), echo_digits);
    assert_eq!((status, &output[..]), (2, "1\n2\n"));
    assert_eq!(message, "error: line 3: a token is longer than 16 MB");
}

fn echo_digits(io: &mut Io) {
    while io.case_follows("0 0") {
        let number = io.int(Int("a digit", 1..=9));
        io.println(number);
    }
}

#[test]
fn each_error_has_its_message_and_preserves_earlier_output() {
    let table: [(&[u8], i32, &str, &str); 8] = [
        (b"1\n2\n0 0\n", 0, "1\n2\n", ""),
        (b"1\n2", 0, "1\n2\n", ""),
        (b"", 2, "", "error: line 1: expected a digit (1 to 9), found the end of the input"),
        (b"1\r\r10\r", 2, "1\n", "error: line 3: expected a digit (1 to 9), found `10`"),
        (
            b"1\n\xe9\n",
            2,
            "1\n",
            "error: line 2: expected a digit (1 to 9), found text that is not UTF-8",
        ),
        (b"\x1b[2J", 2, "", "error: line 1: expected a digit (1 to 9), found `?[2J`"),
        (b"1\n0 3\n", 2, "1\n", "error: line 2: expected the rest of the closing `0 0`, found `3`"),
        (b"1\n0 0\n\n5 6\n", 0, "1\n", "warning: line 4: unread text starts here: `5`"),
    ];
    for (input, status, output, message) in table {
        assert_eq!(capture_run(input, echo_digits), (status, output.into(), message.into()));
    }
}

#[test]
fn terminal_input_is_not_read_after_the_terminator() {
    struct BlockedTerminal;
    impl Read for BlockedTerminal {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("read from the terminal after the terminator");
        }
    }
    let source = Box::new(Cursor::new("1\n0 0\n").chain(BlockedTerminal));
    assert_eq!(run_on(source, Box::new(Vec::new()), true, echo_digits), (0, None));
}

#[test]
fn integers_print_as_to_string_does() {
    let boundaries = (0..19).flat_map(|power| [-1, 0, 1].map(|offset| 10i64.pow(power) + offset));
    let numbers: Vec<i64> = (-20..30_000).chain(boundaries).chain([i64::MIN, i64::MAX]).collect();
    let (_, output, _) = capture_run(io::empty(), |io| {
        numbers.iter().for_each(|&number| io.println(number));
        io.println_all(numbers.iter().copied());
        io.println_all([0; 0]);
    });
    assert!(output == kits::lines(&numbers) + &kits::line(&numbers) + "\n");
}

#[test]
fn each_supported_type_prints() {
    let (_, output, _) = capture_run(io::empty(), |io| {
        let (text, numbers) = (String::from("text"), vec![1u32, 2]);
        io.println((&text, 'é', 0.25, 1.5f32, true));
        io.println((i8::MIN, -2i16, (-3isize, u128::MAX), i128::MIN, &&7u8));
        io.println((text, &b"bytes"[..], (1, 2)));
        io.println_all(&numbers);
        write!(io, "{:.1}", 0.75).unwrap();
        writeln!(io, "!").unwrap();
    });
    let integers = format!("-128 -2 -3 {} {} 7", u128::MAX, i128::MIN);
    assert_eq!(output, format!("text é 0.25 1.5 true\n{integers}\ntext bytes 1 2\n1 2\n0.8!\n"));
}

#[test]
fn only_the_first_warning_is_kept_and_an_error_suppresses_it() {
    let warning = "warning: line 2: 7 is odd";
    let table = [
        ("2\n7\n9\n0", 0, warning.to_string()),
        ("2\n7\n0\nx", 0, format!("{warning}\nwarning: line 4: unread text starts here: `x`")),
        ("2\n7\nx", 2, "error: line 3: expected a digit (1 to 9), found `x`".into()),
    ];
    for (input, status, message) in table {
        let result = capture_run(input.as_bytes(), |io| {
            while io.case_follows("0") {
                let digit = io.int(Int("a digit", 1..=9));
                if digit % 2 == 1 {
                    io.warn(format_args!("{digit} is odd"));
                }
            }
        });
        assert_eq!(result, (status, String::new(), message));
    }
}

const SUBPROCESS_VARIABLE: &str = "IO_TEST_SUBPROCESS";
const OUTPUT_MARKER: &str = "Start of the captured output.\n";

/// Runs the calling test again in a subprocess, where `run` calls `solve` on the real standard
/// streams and exits. Returns the exit status, stdout and stderr.
fn run_in_subprocess(solve: impl FnOnce(&mut Io)) -> (i32, String, String) {
    if std::env::var_os(SUBPROCESS_VARIABLE).is_some() {
        print!("{OUTPUT_MARKER}");
        search_solutions::run(solve);
        unreachable!("`run` exits the process");
    }
    let test = std::thread::current();
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args([test.name().unwrap(), "--exact", "--nocapture"]).env(SUBPROCESS_VARIABLE, "1");
    let captured = command.output().unwrap();
    let [output, message] =
        [captured.stdout, captured.stderr].map(|s| String::from_utf8(s).unwrap());
    (captured.status.code().unwrap(), output.split_once(OUTPUT_MARKER).unwrap().1.into(), message)
}

/// Enough lines for several batches.
const LINE_COUNT: usize = 40_000;

#[test]
fn io_and_println_preserve_program_order() {
    let solve = |io: &mut Io| {
        (0..LINE_COUNT).for_each(|number| io.println(number));
        println!("a");
        io.print("b");
        print!("c");
        writeln!(io, "d").unwrap();
        io.println_all(["e"]);
        println!("f");
    };
    let result = run_in_subprocess(solve);
    assert!(result == (0, kits::lines(0..LINE_COUNT) + "a\nbcd\ne\nf\n", String::new()));
}

#[test]
fn buffered_output_is_flushed_on_panic() {
    let (status, output, message) = run_in_subprocess(|io| {
        io.batch_output();
        (0..LINE_COUNT).for_each(|number| io.println(number));
        panic!("injected panic");
    });
    assert!(status == 101 && message.contains("injected panic"), "{message}");
    assert!(output.starts_with(&kits::lines(0..LINE_COUNT)));
}
