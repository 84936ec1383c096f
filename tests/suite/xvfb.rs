//! A private X display with a window manager, for tests that need a real window.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// A child process that ends when this is dropped.
pub struct Running(pub Child);

impl Running {
    /// Waits for it to end by itself, and returns what it wrote to its pipes.
    pub fn finish(mut self) -> std::process::Output {
        fn drain(pipe: Option<impl std::io::Read>) -> Vec<u8> {
            pipe.map_or_else(Vec::new, |pipe| std::io::read_to_string(pipe).unwrap().into_bytes())
        }
        let status = wait_for("the program to end", || self.0.try_wait().unwrap());
        std::process::Output {
            status,
            stdout: drain(self.0.stdout.take()),
            stderr: drain(self.0.stderr.take()),
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Display {
    pub name: String,
    processes: Vec<Running>,
}

impl Display {
    pub fn start() -> Self {
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1600x1000x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let mut server = Running(server.stdout(Stdio::piped()).spawn().expect("Xvfb is installed"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let mut display = Self { name: format!(":{}", number.trim()), processes: vec![server] };
        let manager = display.spawn(Command::new("openbox").stderr(Stdio::null()));
        display.processes.insert(0, manager);
        wait_for("the window manager", || display.try_xdotool("get_num_desktops"));
        display
    }

    pub fn spawn(&self, command: &mut Command) -> Running {
        // Without a runtime folder, which every desktop has, Mesa complains on standard error.
        command.env("DISPLAY", &self.name).env("XDG_RUNTIME_DIR", std::env::temp_dir());
        Running(command.spawn().unwrap())
    }

    fn try_xdotool(&self, words: &str) -> Option<String> {
        let output = Command::new("xdotool")
            .args(words.split(' '))
            .env("DISPLAY", &self.name)
            .output()
            .unwrap();
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    pub fn xdotool(&self, words: &str) -> String {
        self.try_xdotool(words).unwrap_or_else(|| panic!("xdotool {words} failed"))
    }

    /// Waits for a visible window with this word in its title, and returns its id.
    pub fn window(&self, title: &str) -> String {
        wait_for(title, || {
            self.try_xdotool(&format!("search --onlyvisible --limit 1 --name {title}"))
        })
    }
}

/// Polls until `ready` gives a value. The deadline only turns a hang into a failure.
pub fn wait_for<T>(what: &str, mut ready: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(120);
    loop {
        if let Some(value) = ready() {
            return value;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}
