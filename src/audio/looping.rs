//! Decodes a built-in piece of music a packet at a time, round and round, at the device's sample rate.

use std::io::Cursor;

use kira::{Frame, interpolate_frame};
use symphonia::{
    core::{
        codecs::{CodecParameters, audio::AudioDecoder},
        formats::FormatReader,
        io::MediaSourceStream,
    },
    default::{codecs::VorbisDecoder, formats::OggReader},
};

pub struct Loop {
    file: &'static [u8],
    packets: OggReader<'static>,
    vorbis: VorbisDecoder,
    sample_rate: f64,
    /// The last packet, and how much of it has been played.
    channels: Vec<Vec<f32>>,
    played: usize,
    /// The four frames around the present moment, and how far that is from the second to the third.
    around: [Frame; 4],
    fraction: f64,
}

fn packets_of(file: &'static [u8]) -> Option<OggReader<'static>> {
    let source = MediaSourceStream::new(Box::new(Cursor::new(file)), Default::default());
    OggReader::try_new(source, Default::default()).ok()
}

impl Loop {
    pub fn open(file: &'static [u8]) -> Option<Self> {
        let packets = packets_of(file)?;
        let Some(CodecParameters::Audio(codec)) = &packets.tracks().first()?.codec_params else { return None };
        let (vorbis, sample_rate) = (VorbisDecoder::try_new(codec, &Default::default()).ok()?, codec.sample_rate?);
        Some(Self {
            file,
            packets,
            vorbis,
            sample_rate: sample_rate.into(),
            channels: Vec::new(),
            played: 0,
            around: [Frame::ZERO; 4],
            // The first frame is three steps from being the second of the four.
            fraction: 3.0,
        })
    }

    /// The sound at the present moment, which then moves on by `seconds`.
    pub fn play(&mut self, seconds: f64) -> Frame {
        while self.fraction >= 1.0 {
            let [_, before, after, later] = self.around;
            self.around = [before, after, later, self.next_frame().unwrap_or_default()];
            self.fraction -= 1.0;
        }
        let [earlier, before, after, later] = self.around;
        let frame = interpolate_frame(earlier, before, after, later, self.fraction as f32);
        self.fraction += self.sample_rate * seconds;
        frame
    }

    fn next_frame(&mut self) -> Option<Frame> {
        while self.channels.first().is_none_or(|left| self.played == left.len()) {
            self.decode_packet()?;
        }
        let frame = Frame::new(self.channels.first()?[self.played], self.channels.last()?[self.played]);
        self.played += 1;
        Some(frame)
    }

    fn decode_packet(&mut self) -> Option<()> {
        let packet = match self.packets.next_packet().ok()? {
            Some(packet) => packet,
            None => {
                // Without the reset, the last packet would ring on into the first.
                self.vorbis.reset();
                self.packets = packets_of(self.file)?;
                self.packets.next_packet().ok()??
            }
        };
        self.vorbis.decode(&packet).ok()?.copy_to_vecs_planar(&mut self.channels);
        self.played = 0;
        Some(())
    }
}
