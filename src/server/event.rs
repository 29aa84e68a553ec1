//! What the other threads tell the main loop.

use super::guard::Message;
use crate::analysis::{DocumentId, JobResult, LoadedFile};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

pub enum Event {
    Message(Message),
    EndOfInput,
    /// That of the oldest job that is under way.
    JobDone(JobResult),
    /// The refiner is free again. With the document, if its views have changed.
    Refined(Option<DocumentId>),
    FilesRead(Vec<LoadedFile>),
    /// Something has happened in a watched folder.
    Disk(notify::Event),
}

#[derive(Clone)]
pub struct Events(UnboundedSender<Event>);

impl Events {
    pub fn channel() -> (Self, UnboundedReceiver<Event>) {
        let (sender, inbox) = unbounded_channel();
        (Self(sender), inbox)
    }

    pub fn send(&self, event: Event) {
        // It fails only once the main loop has ended, and the process is about to.
        self.0.send(event).ok();
    }
}
