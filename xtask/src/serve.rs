//! A static server for trying the app on this machine.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;
use std::{fs, thread};

use anyhow::{Context, Result};

use crate::site::gzip;

/// Saved data belongs to an address, so it is worth coming back to the same port.
const USUAL_PORT: u16 = 3900;

/// The most bytes of a request that are read. Other apps on this host can leave large cookies.
const REQUEST_LIMIT: u64 = 1 << 20;

/// Serves `dir` on loopback until interrupted. Files are read afresh, so a rebuild needs no restart.
pub fn serve(dir: &Path, port: Option<u16>) -> Result<()> {
    let listen = |port| {
        TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .with_context(|| format!("cannot listen on port {port}"))
    };
    let listener = match port {
        Some(port) => listen(port)?,
        None => listen(USUAL_PORT).or_else(|_| listen(0))?,
    };
    println!("Serving Zanku at http://{}/ (Ctrl-C stops it)", listener.local_addr()?);
    answer_all(dir, listener.incoming().flatten());
    Ok(())
}

/// A thread for each, since browsers open connections that they then leave idle.
fn answer_all(dir: &Path, connections: impl Iterator<Item = TcpStream>) {
    thread::scope(|scope| {
        for connection in connections {
            // A failure means that the browser has hung up, which leaves nobody to tell.
            scope.spawn(move || _ = answer(dir, &connection));
        }
    });
}

/// Answers one request.
fn answer(dir: &Path, mut connection: &TcpStream) -> io::Result<()> {
    let lines = BufReader::new(connection.take(REQUEST_LIMIT)).lines();
    let request: Vec<_> = lines.map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let mut words = request.first().into_iter().flat_map(|line| line.split(' '));
    let (Some(method), Some(url)) = (words.next(), words.next()) else { return Ok(()) };

    let file = file_name(url).and_then(|name| Some((media_type(name), fs::read(dir.join(name)).ok()?)));
    let (status, (media_type, bytes)) = match file {
        Some(file) => ("200 OK", file),
        None => ("404 Not Found", ("text/plain", b"Not found".to_vec())),
    };
    let mut headers = request.iter().map(|line| line.to_ascii_lowercase());
    let takes_gzip = headers.any(|line| line.starts_with("accept-encoding:") && line.contains("gzip"));
    let (encoding, body) =
        if takes_gzip { ("Content-Encoding: gzip\r\n", gzip(&bytes)) } else { ("", bytes) };

    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {media_type}\r\nContent-Length: {}\r\n{encoding}\
         Cache-Control: no-cache\r\nVary: Accept-Encoding\r\nConnection: close\r\n\r\n",
        body.len()
    );
    connection.write_all(&[head.as_bytes(), if method == "HEAD" { &[] } else { &body }].concat())
}

/// The file that a request names. The site is one flat folder, so nothing with a separator is in it.
fn file_name(url: &str) -> Option<&str> {
    let name = url.split('?').next()?.strip_prefix('/')?;
    let plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-.".contains(&byte));
    plain.then_some(if name.is_empty() { "index.html" } else { name })
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("json") => "application/json",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn only_files_of_the_site_can_be_named() {
        assert_eq!(file_name("/"), Some("index.html"));
        assert_eq!(file_name("/?from=home"), Some("index.html"));
        assert_eq!(file_name("/zanku-0a1b.wasm"), Some("zanku-0a1b.wasm"));
        for outside in ["/../Cargo.toml", "//Cargo.toml", "/..\\Cargo.toml", "/%2e%2e", "Cargo.toml"] {
            assert_eq!(file_name(outside), None, "{outside}");
        }
    }

    #[test]
    fn idle_connections_do_not_hold_up_a_request() {
        const IDLE: usize = 12;
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let address = listener.local_addr().unwrap();
        let dir = Path::new(env!("CARGO_MANIFEST_DIR")).join("floor");
        let page = fs::read_to_string(dir.join("index.html")).unwrap();
        thread::spawn(move || answer_all(&dir, listener.incoming().flatten().take(IDLE + 2)));

        let _idle = [(); IDLE].map(|()| TcpStream::connect(address).unwrap());
        let get = |url| {
            let mut connection = TcpStream::connect(address).unwrap();
            connection.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
            write!(connection, "GET {url} HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
            io::read_to_string(connection).unwrap()
        };
        let found = get("/");
        assert!(found.starts_with("HTTP/1.1 200") && found.ends_with(&format!("\r\n\r\n{page}")), "{found}");
        assert!(get("/absent.js").starts_with("HTTP/1.1 404"));
    }
}
