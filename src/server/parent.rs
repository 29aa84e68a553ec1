//! Ends the server when its editor dies.
//!
//! That closes the input, which is enough, unless another process has inherited the pipe.

#[cfg(target_os = "linux")]
pub fn exit_with(process: u32) {
    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process::{Pid, PidfdFlags, pidfd_open};

    // In a container, the editor's process may not be visible at all.
    let pid = i32::try_from(process).ok().and_then(Pid::from_raw);
    let Some(handle) = pid.and_then(|pid| pidfd_open(pid, PidfdFlags::empty()).ok()) else {
        return;
    };
    let wait = move || {
        if rustix::io::retry_on_intr(|| poll(&mut [PollFd::new(&handle, PollFlags::IN)], None))
            .is_ok()
        {
            std::process::exit(1);
        }
    };
    std::thread::Builder::new().name("parent".into()).stack_size(64 << 10).spawn(wait).ok();
}

#[cfg(not(target_os = "linux"))]
pub fn exit_with(_process: u32) {}
