//! Receiving JSON from a browser extension on this machine, and from no web page.

use super::companion::Task;
use crate::prelude::*;
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver};

const MAX_HEAD_SIZE: u64 = 16 * 1024;
const MAX_HEADER_COUNT: usize = 64;
const MAX_BODY_SIZE: u64 = 8 * MB;
/// How long a silent connection may block the next.
const READ_TIMEOUT: Duration = Duration::from_secs(3);
/// A browser names the origin of every POST, and a page cannot forge one of these.
const EXTENSION_ORIGINS: [&str; 2] = ["chrome-extension://", "moz-extension://"];

type Connections = Receiver<io::Result<TcpStream>>;

/// Listens on the loopback addresses only. The extension posts to `localhost`, and may time out
/// before it has fallen back from one to the other.
pub fn accept_connections(port: u16) -> Result<Connections> {
    let ipv4 = TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let ipv4 = ipv4.with_context(|| format!("cannot listen on port {port}"))?;
    let (address, (sender, connections)) = (ipv4.local_addr()?, mpsc::sync_channel(0));
    // Not every machine has IPv6.
    let ipv6 = TcpListener::bind((Ipv6Addr::LOCALHOST, address.port()));
    for listener in [ipv4].into_iter().chain(ipv6) {
        let sender = sender.clone();
        thread::spawn(move || listener.incoming().try_for_each(|stream| sender.send(stream)));
    }
    eprintln!("listening on {address}: click Competitive Companion's green plus");
    Ok(connections)
}

/// Waits for a valid POST request, and prints why each other request is rejected.
pub fn receive_task(connections: &Connections) -> Result<Task> {
    loop {
        let mut stream = connections.recv()??;
        stream.set_read_timeout(Some(READ_TIMEOUT))?;
        let task = read_task(BufReader::new(&stream));
        let status = if task.is_ok() { "200 OK" } else { "400 Bad Request" };
        let reply = format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
        // The extension ignores the reply, and may have disconnected already.
        let _ = stream.write_all(reply.as_bytes());
        let Err(error) = task else { return task };
        eprintln!("rejected a request: {}", text::truncate(&format!("{error:#}"), 200));
    }
}

fn read_task(stream: impl BufRead) -> Result<Task> {
    let (mut stream, mut head) = (stream.take(MAX_HEAD_SIZE), Vec::new());
    while !head.ends_with(b"\r\n\r\n") {
        let byte_count = stream.read_until(b'\n', &mut head).context("it timed out")?;
        ensure!(byte_count > 0, "its headers are truncated or too long");
    }
    stream.set_limit(parse_content_length(&head)?);
    let json = serde_json::from_reader(stream).context("its JSON is not a problem")?;
    Task::parse(json).context("its JSON is not a problem: expected `name`, `url` and `tests`")
}

/// The length of the body, if the head is that of a valid POST request.
fn parse_content_length(head: &[u8]) -> Result<u64> {
    let mut headers = [httparse::EMPTY_HEADER; MAX_HEADER_COUNT];
    let mut request = httparse::Request::new(&mut headers);
    request.parse(head).context("it is not HTTP")?;
    let get_header = |name: &str| {
        let header = request.headers.iter().find(|other| other.name.eq_ignore_ascii_case(name))?;
        Some(String::from_utf8_lossy(header.value).to_lowercase())
    };

    let is_extension = |origin: String| EXTENSION_ORIGINS.iter().any(|e| origin.starts_with(e));
    ensure!(get_header("Origin").is_none_or(is_extension), "it comes from a web page");
    ensure!(request.method == Some("POST"), "it is not a POST");
    let is_json = |kind: String| kind.split(';').next().map(str::trim) == Some("application/json");
    ensure!(get_header("Content-Type").is_some_and(is_json), "its type is not application/json");
    let length = get_header("Content-Length").and_then(|length| length.parse().ok());
    let length = length.context("it does not state its length")?;
    ensure!(length <= MAX_BODY_SIZE, "it is larger than {} MB", MAX_BODY_SIZE / MB);
    Ok(length)
}
