//! A static server for trying the app on this machine.

use std::fs;
use std::io::Cursor;
use std::net::Ipv4Addr;
use std::path::Path;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Request, Response, Server};

use crate::site::gzip;

/// Saved data belongs to an address, so it is worth coming back to the same port.
const USUAL_PORT: u16 = 3900;

/// Serves `dir` on loopback until interrupted. Files are read afresh, so a rebuild needs no restart.
pub fn serve(dir: &Path, port: Option<u16>) -> Result<()> {
    let listen = |port| {
        Server::http((Ipv4Addr::LOCALHOST, port))
            .map_err(|cause| anyhow!("cannot listen on port {port}: {cause}"))
    };
    let server = match port {
        Some(port) => listen(port)?,
        None => listen(USUAL_PORT).or_else(|_| listen(0))?,
    };
    println!("Serving Zanku at http://{}/ (Ctrl-C stops it)", server.server_addr());
    for request in server.incoming_requests() {
        let response = answer(dir, &request);
        if let Err(error) = request.respond(response) {
            eprintln!("warning: a response was not delivered: {error}");
        }
    }
    Ok(())
}

fn answer(dir: &Path, request: &Request) -> Response<Cursor<Vec<u8>>> {
    let file = file_name(request.url()).and_then(|name| Some((name, fs::read(dir.join(name)).ok()?)));
    let Some((name, bytes)) = file else { return Response::from_string("Not found").with_status_code(404) };

    let takes_gzip =
        |header: &Header| header.field.equiv("Accept-Encoding") && header.value.as_str().contains("gzip");
    let response = if request.headers().iter().any(takes_gzip) {
        Response::from_data(gzip(&bytes)).with_header(header("Content-Encoding", "gzip"))
    } else {
        Response::from_data(bytes)
    };
    response
        .with_header(header("Content-Type", media_type(name)))
        .with_header(header("Cache-Control", "no-cache"))
        .with_header(header("Vary", "Accept-Encoding"))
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

fn header(name: &'static str, value: &'static str) -> Header {
    Header::from_bytes(name, value).expect("our headers are ASCII")
}

#[cfg(test)]
mod tests {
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
}
