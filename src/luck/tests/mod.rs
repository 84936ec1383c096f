mod enumeration;
mod game;
mod oracle;
mod positions;
