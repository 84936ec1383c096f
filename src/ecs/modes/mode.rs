//! The mode as a Bevy state, and what a mode is made of.

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use bevy::state::state::StateTransitionSystems;

use crate::ecs::board::game::Control;
use crate::ecs::frame::{AddCommand, GameSystems};
use crate::ecs::input::bindings::{Bind, Binding, Group};
use crate::ecs::input::shortcut::ctrl;
use crate::text::phrase;

pub(super) fn plugin(app: &mut App) {
    let leave = Binding::new("leave", Group::Game, phrase!("leave"), Leave)
        .key(ctrl('W'))
        .atop_menu("icon-undo")
        .leading();
    let is_asked = on_message::<Leave>.and_then(not(in_state(Mode::Play)));
    app.init_state::<Mode>()
        .init_mode_resource::<Control>()
        .add_command::<Leave>()
        .bind([leave.when(|world| Mode::of(world) != Mode::Play)])
        .add_systems(
            PreUpdate,
            switch_to(Mode::Play).run_if(is_asked).in_set(GameSystems::Commands),
        );
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Mode {
    /// The player's own game. It is set aside during every other mode.
    #[default]
    Play,
    Showcase,
    Replay,
    Analysis,
    Learn,
    /// The two games of a race, side by side.
    Duel,
}

impl Mode {
    pub fn of(world: &World) -> Self {
        **world.resource::<State<Self>>()
    }
}

/// Asks to go back from any other mode to the player's game.
#[derive(Message, Clone, Copy, PartialEq)]
pub(crate) struct Leave;

pub(crate) trait AddMode {
    /// Adds a mode. A `Request` message enters `mode`, or starts it again. `enter` is given the
    /// request, asks for the mode's first board, and returns its resource, which goes when the mode
    /// is left.
    fn add_mode<Request: Message, Data: Resource, Marker>(
        &mut self,
        mode: Mode,
        control: Control,
        enter: impl IntoSystem<In<Request>, Data, Marker>,
    ) -> &mut Self;

    /// Adds a resource of which every mode has its own. Each starts from the default, but the
    /// player's game gets back the one that it had.
    fn init_mode_resource<R: Resource<Mutability = Mutable> + Default>(&mut self) -> &mut Self;
}

impl AddMode for App {
    fn add_mode<Request: Message, Data: Resource, Marker>(
        &mut self,
        mode: Mode,
        control: Control,
        enter: impl IntoSystem<In<Request>, Data, Marker>,
    ) -> &mut Self {
        let request = |mut requests: ResMut<Messages<Request>>| {
            requests.drain().last().expect("only its request enters a mode")
        };
        let insert = move |In(data): In<Data>, mut commands: Commands| {
            commands.insert_resource(data);
            commands.insert_resource(control);
        };
        let switch = switch_to(mode).run_if(on_message::<Request>);
        self.add_command::<Request>()
            .add_systems(PreUpdate, switch.in_set(GameSystems::Modes))
            .add_systems(OnEnter(mode), request.pipe(enter).pipe(insert))
            .add_systems(OnExit(mode), |mut commands: Commands| commands.remove_resource::<Data>())
    }

    fn init_mode_resource<R: Resource<Mutability = Mutable> + Default>(&mut self) -> &mut Self {
        let swap = |mut players: Local<R>,
                    mut resource: ResMut<R>,
                    mut transitions: MessageReader<StateTransitionEvent<Mode>>| {
            for transition in transitions.read().filter(|transition| transition.exited.is_some()) {
                let left = std::mem::take(&mut *resource);
                if transition.exited == Some(Mode::Play) {
                    *players = left;
                } else if transition.entered == Some(Mode::Play) {
                    *resource = std::mem::take(&mut *players);
                }
            }
        };
        let between_exit_and_enter = StateTransitionSystems::TransitionSchedules;
        self.init_resource::<R>().add_systems(StateTransition, swap.in_set(between_exit_and_enter))
    }
}

fn switch_to(mode: Mode) -> impl Fn(ResMut<NextState<Mode>>) {
    move |mut next| next.set(mode)
}
