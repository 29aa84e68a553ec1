//! Standard output, which never makes the server wait for a client that is slow to read.
//!
//! Frames queue up for a thread of their own. Waking that takes as long as handling a
//! keystroke, so a small frame skips the queue if that is empty and the client has room.

use std::fs::File;
use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};

pub struct Output {
    pipe: Arc<Pipe>,
    queue: mpsc::Sender<Queued>,
}

struct Pipe {
    file: File,
    /// The frames that are in the queue, or being written from it.
    backlog: AtomicUsize,
}

enum Queued {
    Frame(Vec<u8>),
    /// Dropped when all before it is written.
    Marker(#[expect(dead_code, reason = "only its drop matters")] mpsc::Sender<()>),
}

impl Output {
    pub fn start() -> io::Result<Self> {
        let pipe = Arc::new(Pipe {
            file: crate::disk::unbuffered_stdout()?,
            backlog: AtomicUsize::new(0),
        });
        let (queue, queued) = mpsc::channel();
        let own_pipe = pipe.clone();
        let drain = move || {
            for item in queued {
                if let Queued::Frame(frame) = item {
                    own_pipe.write(&frame);
                    own_pipe.backlog.fetch_sub(1, Ordering::Release);
                }
            }
        };
        std::thread::Builder::new().name("output".into()).spawn(drain)?;
        Ok(Self { pipe, queue })
    }

    /// Takes `&mut self` so that no other frame can come between the look and the write.
    pub fn send(&mut self, body: &[u8]) {
        // In one write, which wakes the client once.
        let frame = [format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes(), body].concat();
        if self.pipe.backlog.load(Ordering::Acquire) == 0 && self.pipe.has_room_for(frame.len()) {
            self.pipe.write(&frame);
        } else {
            self.pipe.backlog.fetch_add(1, Ordering::Relaxed);
            self.queue.send(Queued::Frame(frame)).ok();
        }
    }

    /// Waits until the client has taken every frame.
    pub fn flush(&self) {
        let (marker, dropped) = mpsc::channel();
        self.queue.send(Queued::Marker(marker)).ok();
        dropped.recv().ok();
    }
}

impl Pipe {
    fn write(&self, frame: &[u8]) {
        if (&self.file).write_all(frame).is_err() {
            // Nobody is left to serve.
            std::process::exit(1);
        }
    }

    #[cfg(target_os = "linux")]
    fn has_room_for(&self, length: usize) -> bool {
        use rustix::event::{PollFd, PollFlags, Timespec, poll};

        /// What a pipe that is ready for writing takes without blocking.
        const PIPE_BUF: usize = 4096;
        let no_wait = Timespec { tv_sec: 0, tv_nsec: 0 };
        length <= PIPE_BUF
            && poll(&mut [PollFd::new(&self.file, PollFlags::OUT)], Some(&no_wait)) == Ok(1)
    }

    #[cfg(not(target_os = "linux"))]
    fn has_room_for(&self, _length: usize) -> bool {
        false
    }
}
