//! A child process that answers each line with a line, and cannot hang or outlive its parent's use.
//!
//! Writing to a pipe can block as well as reading, so a thread does both, and the caller only waits
//! on a channel.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::cancel;
use crate::text::{Problem, problem};

const LONGEST_LINE_MB: usize = 32;
/// How often a wait looks whether it is still wanted.
const POLL: Duration = Duration::from_millis(10);
/// How long the process has to end by itself, once its input is closed.
const GRACE: Duration = Duration::from_millis(300);

type Reply = Result<Vec<u8>, Problem>;

pub(super) struct Process {
    child: Child,
    /// Dropping it closes the process's input.
    requests: Option<Sender<String>>,
    replies: Receiver<Reply>,
    is_killed: bool,
}

impl Process {
    pub fn spawn(command: &str) -> Result<Self, Problem> {
        let words = shlex::split(command).unwrap_or_default();
        let (program, args) = words.split_first().ok_or_else(|| problem!("player-bad-command"))?;
        let mut command = Command::new(program);
        command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped());
        // In a group of its own, it can be ended together with whatever it starts.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn().map_err(|error| {
            problem!("player-not-started", program = program.as_str(), cause = error.to_string())
        })?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let ((requests, incoming), (outgoing, replies)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || relay(input, output, &incoming, &outgoing));
        Ok(Self { child, requests: Some(requests), replies, is_killed: false })
    }

    /// Sends one line, and returns the line that answers it.
    pub fn exchange(&mut self, request: String, timeout: Duration) -> Reply {
        let started = Instant::now();
        let is_sent = self.requests.as_ref().is_some_and(|requests| requests.send(request).is_ok());
        while is_sent && started.elapsed() < timeout {
            cancel::checkpoint();
            match self.replies.recv_timeout(POLL) {
                Ok(reply) => return reply,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(self.ended()),
            }
        }
        let seconds = timeout.as_secs_f64().to_string();
        Err(if is_sent { problem!("player-stalled", seconds = seconds) } else { self.ended() })
    }

    fn ended(&mut self) -> Problem {
        match self.close() {
            Some(status) => problem!("player-ended", status = status.to_string()),
            None => problem!("player-closed"),
        }
    }

    /// Closes its input, and gives it a moment to end.
    fn close(&mut self) -> Option<ExitStatus> {
        self.requests = None;
        let started = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && started.elapsed() < GRACE {
            thread::sleep(POLL);
        }
        self.child.try_wait().ok().flatten()
    }

    pub fn kill(&mut self) {
        self.requests = None;
        // Once it is gone, its id may become another process's.
        if std::mem::replace(&mut self.is_killed, true) {
            return;
        }
        // These fail only if nothing is left to end.
        #[cfg(unix)]
        {
            use nix::sys::signal::{Signal, killpg};
            killpg(nix::unistd::Pid::from_raw(self.child.id().cast_signed()), Signal::SIGKILL).ok();
        }
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.close();
        self.kill();
    }
}

/// Ends when the output does, or when no more requests can come.
fn relay(
    mut input: ChildStdin,
    output: ChildStdout,
    requests: &Receiver<String>,
    replies: &Sender<Reply>,
) {
    let (mut output, limit) = (BufReader::new(output), LONGEST_LINE_MB << 20);
    for request in requests {
        // If it has stopped reading, what it wrote before that says more about why.
        input.write_all(request.as_bytes()).ok();
        let mut line = Vec::new();
        let reply = match output.by_ref().take(limit as u64 + 1).read_until(b'\n', &mut line) {
            Ok(0) | Err(_) => return,
            Ok(length) if length > limit => {
                Err(problem!("player-too-long", limit = LONGEST_LINE_MB))
            }
            Ok(_) if !output.buffer().is_empty() => Err(problem!("player-too-many-lines")),
            Ok(_) => Ok(line),
        };
        if replies.send(reply).is_err() {
            return;
        }
    }
}
